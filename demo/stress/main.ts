import { mount } from 'kata2d/browser'
import stress, { addStars, Census, galaxy, MAX_STARS } from './game.js'
import { CHART_FRAMES, drawChart } from './page/chart.js'
import { meter, type Frame } from './page/meter.js'

/** The figures are means over this long, since a browser's timer is too coarse for one frame. */
const REFRESH_MS = 500

const byId = (id: string) => document.getElementById(id)!
const adders = document.querySelectorAll<HTMLButtonElement>('button[value]')
const history: Frame[] = []
let recent: Frame[] = []

const sum = (frames: Frame[], field: keyof Frame) => frames.reduce((total, frame) => total + frame[field], 0)

function show(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text
}

function showMs(id: string, totalMs: number, count: number): void {
  const ms = totalMs / count
  show(id, count ? `${ms.toFixed(ms < 1 ? 2 : ms < 100 ? 1 : 0)} ms` : '–')
}

function onFrame(frame: Frame): void {
  const { count, wanted } = app.world!.local(Census)
  show('count', count.toLocaleString('en'))
  if (history.push(frame) > CHART_FRAMES) history.shift()
  recent.push(frame)
  const elapsedMs = sum(recent, 'intervalMs')
  if (elapsedMs < REFRESH_MS) return

  const ticking = recent.filter(({ ticks }) => ticks)
  const between = recent.filter(({ ticks }) => !ticks)
  const rate = (recent.length / elapsedMs) * 1000
  show('rate', rate.toFixed(rate < 10 ? 1 : 0))
  showMs('frame', elapsedMs, recent.length)
  showMs('tick', sum(ticking, 'workMs'), sum(ticking, 'ticks'))
  showMs('between', sum(between, 'workMs'), between.length)
  drawChart(byId('chart') as HTMLCanvasElement, history)
  for (const adder of adders) adder.ariaDisabled = `${wanted >= MAX_STARS}`
  recent = []
}

const app = await meter(() => mount(stress, byId('stage'), { label: 'A galaxy of sprites' }), onFrame)
for (const adder of adders) adder.addEventListener('click', () => addStars(app.world!, Number(adder.value)))
byId('reset').addEventListener('click', () => app.world!.go(galaxy))
// For the console, and for the browser tests.
Object.assign(window, { app })
