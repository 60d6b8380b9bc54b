import { mount } from 'kata2d/browser'
import wick from '../jumper/game.js'
import { poki, type PokiSdk } from './poki.js'

const { services, connect } = poki((window as { PokiSDK?: PokiSdk }).PokiSDK)
void connect(mount(wick, document.querySelector('main')!, { services }))
