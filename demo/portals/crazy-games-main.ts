import { mount } from 'kata2d/browser'
import wick from '../jumper/game.js'
import { crazyGames, type CrazyGamesSdk } from './crazy-games.js'

const { services, connect } = crazyGames((window as { CrazyGames?: { SDK: CrazyGamesSdk } }).CrazyGames?.SDK)
void connect(mount(wick, document.querySelector('main')!, { services }))
