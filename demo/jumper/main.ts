import { mount } from 'kata2d/browser'
import wick from './game.js'

const app = mount(wick, document.querySelector('main')!)

// For the console, and for the browser tests.
Object.assign(window, { app })
