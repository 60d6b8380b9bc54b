export { default } from '../manual-config.js'
