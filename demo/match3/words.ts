import { Accessible, component, feature, system, Text, type World } from 'kata2d'

/** English, and then Chinese. A `#` stands for a number. */
const WORDS = {
  title: ['Moon Gems', '月光宝石'],
  play: ['Play', '开始游戏'],
  settings: ['Settings', '设置'],
  otherLanguage: ['中文', 'English'],
  language: ['Language', '语言'],
  music: ['Music', '音乐'],
  effects: ['Sounds', '音效'],
  hints: ['Hints', '提示'],
  done: ['Done', '完成'],
  back: ['Back', '返回'],
  levels: ['Levels', '选择关卡'],
  level: ['Level #', '第 # 关'],
  starCount: ['# of 3 stars', '# 颗星'],
  moves: ['Moves', '步数'],
  score: ['Score', '得分'],
  scoreGoal: ['Points', '分数'],
  pause: ['Pause', '暂停'],
  paused: ['Paused', '已暂停'],
  resume: ['Resume', '继续游戏'],
  restart: ['Restart', '重新开始'],
  won: ['Level complete!', '过关啦！'],
  lost: ['Out of moves', '步数用完了'],
  stillWanted: ['Still to get', '还差这些'],
  best: ['Best: #', '最高分：#'],
  newBest: ['A new best!', '新纪录！'],
  next: ['Next level', '下一关'],
  retry: ['Try again', '再试一次'],
  unsaved: ['Your progress cannot be saved here.', '无法在此保存游戏进度。'],
  damaged: ['Your saved progress could not be read.', '存档已损坏，无法读取。'],

  good: ['Lovely!', '漂亮！'],
  great: ['Brilliant!', '太棒了！'],
  superb: ['Dazzling!', '光彩夺目！'],
  shuffling: ['No moves. Shuffling!', '无法消除，重新排列！'],
  finale: ['Moon shower!', '月光奖励！'],
  fewMoves: ['# moves left', '还剩 # 步'],

  tipSwap: ['Swipe a gem to line up three or more.', '滑动宝石，三个连成一线即可消除。'],
  tipScore: ['Long cascades score the most.', '连续消除越多，得分越高。'],
  tipGems: ['Collect the gems shown above.', '收集上方所示的宝石。'],
  tipIce: ['Match gems on the ice to melt it.', '消除冰块上的宝石，即可破冰。'],
  tipRock: ['Match beside a rock to break it.', '在石块旁消除，即可击碎石块。'],
  tipCake: ['Bring the mooncakes to the bottom.', '把月饼送到最底部。'],
  tipSpecial: ['Match four or five for a special gem.', '连成四个或五个，可得特殊宝石。'],
  tipCombine: ['Swap two special gems together!', '试试交换两颗特殊宝石！'],

  // For screen readers.
  red: ['red', '红色'],
  blue: ['blue', '蓝色'],
  green: ['green', '绿色'],
  yellow: ['yellow', '黄色'],
  purple: ['purple', '紫色'],
  orange: ['orange', '橙色'],
  gem: ['gem', '宝石'],
  row: ['row blaster', '横向宝石'],
  column: ['column blaster', '纵向宝石'],
  bomb: ['bomb', '炸弹'],
  pearl: ['pearl', '彩珠'],
  cake: ['mooncake', '月饼'],
  rock: ['rock', '石块'],
  hole: ['empty', '空位'],
} as const

export type Word = keyof typeof WORDS

export const LANGUAGES = ['English', '中文']

/** It is saved. */
export const Settings = component(
  'Settings',
  { language: 'English', hints: true },
  { choices: { language: LANGUAGES } },
)

export const languageIndex = (world: World) => LANGUAGES.indexOf(world.shared(Settings).language)
export const say = (world: World, word: Word, number = 0) =>
  WORDS[word][languageIndex(world)].replace('#', `${number}`)

/** Keeps an entity's text in the player's language, or its accessible name if it has no text. */
export const Phrase = component('Phrase', { word: 'title' as Word, number: 0 })

const translate = system('translate', (world) => {
  world.each([Phrase], ({ word, number }, entity) => {
    const words = say(world, word, number)
    if (world.has(entity, Text)) world.get(entity, Text).text = words
    else world.get(entity, Accessible).label = words
  })
})

/** It runs in every scene, so a change of language reaches a paused game too. */
export const translation = feature('translation', { order: -100, beforeRender: [translate] })
