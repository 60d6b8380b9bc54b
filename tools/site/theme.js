import theme from 'vitepress/theme-without-fonts'
// oxlint-disable-next-line no-unassigned-import
import './theme.css'

export default theme
