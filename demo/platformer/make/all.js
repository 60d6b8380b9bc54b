// Makes everything in art/, levels/ and sounds/: `node demo/platformer/make/all.js`. It needs `lame` on PATH.
await import('./interface.js')
await import('./maps.js')
await import('./sounds.js')
