// A Spine runtime reads only exports of its own major and minor version, and fails on others with misleading errors.
import * as spine from '@esotericsoftware/spine-core'
import { fail } from '../../../src/extend/index.js'

const VERSION = '4.2'

/** The package does not export its version. Physics came in 4.2, and 4.3 renamed the setup pose's methods. */
export function checkRuntime(): void {
  const has = (method: string) => method in spine.Skeleton.prototype
  if (has('physicsTranslate') && has('setToSetupPose')) return
  fail(
    `kata2d/spine needs spine-core ${VERSION}, and ${has('physicsTranslate') ? '4.3 or newer' : '4.1 or older'} is installed. ` +
      `Run: npm install @esotericsoftware/spine-core@${VERSION}`,
  )
}

/** The version in a binary skeleton's header. It follows a hash, which is 8 bytes since 4.0 and was text before. */
export function binaryVersionOf(bytes: Uint8Array): string | undefined {
  return [8, bytes[0]]
    .filter((at) => bytes[at] < 32)
    .map((at) => String.fromCharCode(...bytes.subarray(at + 1, at + bytes[at])))
    .find((text) => /^\d\.\d[\w.-]*$/.test(text))
}

export function checkVersion(version: string): void {
  if (/^\d+\.\d+/.exec(version)?.[0] === VERSION) return
  fail(
    `it was exported by Spine ${version.slice(0, 30)}, and kata2d/spine reads Spine ${VERSION}. Export it again for ${VERSION}`,
  )
}
