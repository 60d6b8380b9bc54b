// Fetched only by a game that resumes, since it brings every widget.
import { Layout, Unplaced } from '../../components/widgets/layout.js'
import { Panel, PanelShown } from '../../components/widgets/panel.js'
import { WidgetPart } from '../../components/widgets/widget-part.js'
import { answer, Cancels, dialog } from './dialog.js'
import { ProgressBar } from './progress-bar.js'
import { choose as radioClick, RadioGroup } from './radio-group.js'
import { ListRow, onListPointer as listPointer, ScrollList } from './scroll-list.js'
import { onInput as sliderInput, onPointer as sliderPointer, Slider } from './slider.js'
import { onInput as textFieldInput, TextField } from './text-field.js'
import { flip as toggleClick, Toggle } from './toggle.js'

export default [
  [
    Layout,
    ListRow,
    Panel,
    PanelShown,
    ProgressBar,
    RadioGroup,
    ScrollList,
    Slider,
    TextField,
    Toggle,
    Unplaced,
    WidgetPart,
  ],
  [answer, Cancels, dialog],
  { listPointer, radioClick, sliderInput, sliderPointer, textFieldInput, toggleClick },
]
