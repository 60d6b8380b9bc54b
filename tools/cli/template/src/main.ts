// The only file that needs a browser. The rest runs in Node too.
import { mount } from 'kata2d/browser'
import myGame from './game.js'

mount(myGame, document.body)
