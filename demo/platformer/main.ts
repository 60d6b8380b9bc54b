import { mount } from 'kata2d/browser'
import emberTrail from './game.js'

const app = mount(emberTrail, document.querySelector('main')!)

// For the console, and for the browser tests.
Object.assign(window, { app })
