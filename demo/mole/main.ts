import { mount } from 'kata2d/browser'
import molePatrol from './game.js'

const app = mount(molePatrol, document.querySelector('main')!)

// For the console, and for the browser tests.
Object.assign(window, { app })
