// The demo site's page: Poki's adapter, in front of a pretend SDK that fetches nothing.
import { mount } from 'kata2d/browser'
import { addHomeLink } from '../home-link.js'
import wick from '../jumper/game.js'
import { poki } from './poki.js'
import { pretendSdk } from './pretend.js'

const { services, connect } = poki(pretendSdk())
const app = mount(wick, document.querySelector('main')!, { services })
void connect(app)
addHomeLink(app)
// For the console, and for the browser tests.
Object.assign(window, { app })
