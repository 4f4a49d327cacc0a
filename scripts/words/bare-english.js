// An ESLint rule that catches English which is not a message. It goes by looks: a capitalised word, or words in a row.

const ENGLISH =
  /(^|[\s(])(?!Boardroom)([A-Z][a-z]+\b(?!-[A-Z])|A [a-z]{2})|\b[a-z]{2,} [a-z]{2,}\b|(^|\s)[a-z]{2,} \{\}|\{\} [a-z]{2,}/;
const KEYS =
  /^(Enter|Escape|Backspace|Delete|Home|End|Tab|Shift|Boardroom|Notification|Files|(Bearer|boardroom) \{\}.*)$/;
/** Calls, and properties, whose strings are for programs. */
const CODE =
  /^(t|rich|TypeError|liveTable|querySelector(All)?|closest|matches|matchMedia|getContext|stored|warn|svg|class(Name)?|font|transform|style|look)$/;

const nameOf = (node) => node?.name ?? node?.property?.name;

function isCode(node) {
  const { parent } = node;
  if (["ConditionalExpression", "LogicalExpression", "TemplateLiteral"].includes(parent.type)) return isCode(parent);
  if (parent.type === "BinaryExpression") return parent.operator !== "+";
  if (parent.callee) {
    const isButtonClass = nameOf(parent.callee) === "button" && parent.arguments[2] === node;
    return (
      isButtonClass ||
      (CODE.test(nameOf(parent.callee)) && (parent.arguments[0] === node || nameOf(parent.callee) === "stored"))
    );
  }
  return parent.type === "SwitchCase" || CODE.test(nameOf(parent.key ?? parent.left ?? parent.id));
}

export default {
  meta: { messages: { bare: "Words that are shown or spoken go through t(). See docs/contributing.md." } },
  create(context) {
    const check = (node, text) => {
      if (ENGLISH.test(text) && !KEYS.test(text) && !isCode(node)) context.report({ node, messageId: "bare" });
    };
    return {
      Literal: (node) => typeof node.value === "string" && check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis.map((part) => part.value.cooked).join("{}")),
    };
  },
};
