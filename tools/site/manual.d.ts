export function manual(): import('vite').Plugin
