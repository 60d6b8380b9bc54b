// Makes all of Five More Minutes' art, its tileset and its sounds: `node demo/catapult/make/all.js`. It needs `lame` on PATH.
await import('./things.js')
await import('./land.js')
await import('./logo.js')
await import('./sounds.js')
