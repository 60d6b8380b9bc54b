// Makes all of Night Garden's art, its map and its sounds: `node demo/survivors/make/all.js`. It needs `lame` on PATH.
await import('./creatures.js')
await import('./items.js')
await import('./digits.js')
await import('./tiles.js')
await import('./map.js')
await import('./sounds.js')
