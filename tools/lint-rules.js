// The rules that keep simulation code deterministic. `.oxlintrc.json` says which files they apply to.

/** The members of `Math` whose results the language defines exactly. */
const EXACT =
  /^(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|E|LN2|LN10|LOG2E|LOG10E|PI|SQRT1_2|SQRT2)$/

const exactMaths = {
  create(context) {
    const power = (node) => {
      if (node.operator.startsWith('**'))
        context.report({ node, message: "** differs between engines. Use kata2d's pow." })
    }
    return {
      BinaryExpression: power,
      AssignmentExpression: power,
      Identifier(node) {
        const { parent } = node
        if (node.name !== 'Math') return
        const member = parent.type === 'MemberExpression' && !parent.computed ? parent.property.name : '…'
        if (EXACT.test(member)) return
        const remedy = member === 'random' ? 'world.random()' : "kata2d's own"
        context.report({ node, message: `Math.${member} does not replay exactly. Use ${remedy}.` })
      },
    }
  },
}

const synchronous = {
  create(context) {
    const report = (node) =>
      context.report({ node, message: 'A tick is synchronous. Keep the wait as data in a component.' })
    return { ':function[async=true]': report, 'Identifier[name="Promise"]': report }
  },
}

export default { meta: { name: 'kata2d' }, rules: { 'exact-maths': exactMaths, synchronous } }
