// Vite resolves this name as it does in the game's own files, by any alias that the project has.
export * as entry from 'kata2d/server'
