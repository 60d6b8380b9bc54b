// Makes all of Brrrawl's art and sounds: `node demo/arena/make/all.js`. It needs `lame` on PATH.
await import('./art.js')
await import('./sounds.js')
