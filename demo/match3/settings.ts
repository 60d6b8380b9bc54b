import { handler, radioGroup, slider, Text, toggle, Volume, type Part, type World } from 'kata2d'
import { MIST } from './art.js'
import { at, FAMILY, label } from './ui.js'
import { LANGUAGES, Phrase, Settings, type Word } from './words.js'

export const setVolume = handler(
  'set-volume',
  (channel: 'music' | 'effects') => (world, _, value: number) => {
    world.shared(Volume)[channel] = value
  },
)

export const setHints = handler('set-hints', () => (world, _, on: boolean) => {
  world.shared(Settings).hints = on
})

export const setLanguage = handler('set-language', () => (world, _, language: string) => {
  world.shared(Settings).language = language
})

export const switchLanguage = handler('switch-language', () => (world) => {
  const settings = world.shared(Settings)
  settings.language = LANGUAGES.find((language) => language !== settings.language)!
})

const caption = (word: Word, y: number, color?: number): Part => [
  at(-150, y),
  label(24, color),
  Text({ font: FAMILY, align: 'left' }),
  Phrase({ word }),
]

export function settingsItems(world: World): Part[] {
  const { language, hints } = world.shared(Settings)
  const volume = (word: 'music' | 'effects', y: number): Part[] => [
    caption(word, y),
    [
      slider({
        label: word,
        x: 58,
        y,
        width: 190,
        step: 0.1,
        value: world.shared(Volume)[word],
        onChange: setVolume(word),
      }),
      Phrase({ word }),
    ],
  ]
  return [
    ...volume('music', -140),
    ...volume('effects', -82),
    [
      toggle({ label: 'hints', y: -24, width: 300, value: hints, onChange: setHints() }),
      Phrase({ word: 'hints' }),
    ],
    caption('language', 32, MIST),
    [
      radioGroup({
        label: 'language',
        y: 102,
        width: 300,
        options: LANGUAGES,
        value: language,
        onChange: setLanguage(),
      }),
      Phrase({ word: 'language' }),
    ],
  ]
}
