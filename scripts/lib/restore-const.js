import ts from "typescript";

const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
const STEPS = [PlusPlusToken, MinusMinusToken];
const isAssignment = (kind) => kind >= FirstAssignment && kind <= LastAssignment;
const isMember = (node) =>
  ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);

function assignedNames(file) {
  const names = new Set();
  const addTarget = (node) => {
    if (ts.isIdentifier(node)) names.add(node.text);
    else if (!isMember(node)) ts.forEachChild(node, addTarget);
  };
  const visit = (node) => {
    if (ts.isBinaryExpression(node) && isAssignment(node.operatorToken.kind)) addTarget(node.left);
    if (STEPS.includes(node.operator)) addTarget(node.operand);
    if (ts.isForOfStatement(node) || ts.isForInStatement(node)) {
      if (!ts.isVariableDeclarationList(node.initializer)) addTarget(node.initializer);
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return names;
}

/**
 * A tsup plugin. esbuild turns a module's `const` into `var`, which V8 can't fold into a hot loop,
 * so this turns back each one that is never assigned to.
 */
export const restoreConst = {
  name: "restore-const",
  renderChunk(code, { path }) {
    if (!path.endsWith(".js")) return;
    const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest);
    const assigned = assignedNames(file);
    const statements = file.statements.map((statement) =>
      code.slice(statement.pos, statement.end).replace(/^var (\w+) = /m, (declaration, name) => {
        const constant = ts.isVariableStatement(statement) && !assigned.has(name);
        // The same length as before, so that the source map still holds.
        return constant ? `const ${name}=` : declaration;
      }),
    );
    return { code: statements.join("") + code.slice(file.endOfFileToken.pos) };
  },
};
