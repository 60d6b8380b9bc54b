import { mount } from 'kata2d/browser'
import moonGems from './game.js'

const app = mount(moonGems, document.querySelector('main')!)

// For the console, and for the browser tests.
Object.assign(window, { app })
