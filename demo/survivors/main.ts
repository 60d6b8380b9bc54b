import { pretendRewardedAd } from '../portals/pretend.js'
import { start } from '../start.js'
import nightGarden from './game.js'

start(nightGarden, { services: { rewardedAd: pretendRewardedAd } })
