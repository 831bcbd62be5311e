import { parseSync, Visitor, type Plugin } from 'vite';

/** Not `\s`, which would take a no-break space with it. */
const INDENTATION = / *\n[ \n]*/g;

/** Takes the indentation out of `html` and `svg` templates, which a minifier must leave as they are. */
export function unindentMarkup(): Plugin {
  return {
    name: 'unindent-markup',
    apply: 'build',
    transform: {
      filter: { id: /\.ts$/, code: /\b(html|svg)`/ },
      handler(code, id) {
        const texts: { start: number; end: number }[] = [];
        new Visitor({
          TaggedTemplateExpression({ tag, quasi }) {
            if (tag.type === 'Identifier' && /^(html|svg)$/.test(tag.name)) texts.push(...quasi.quasis);
          },
        }).visit(parseSync(id, code).program);
        // From the end, so that the places still to come do not move.
        return texts
          .sort((a, b) => b.start - a.start)
          .reduce(
            (text, { start, end }) =>
              text.slice(0, start) + text.slice(start, end).replace(INDENTATION, ' ') + text.slice(end),
            code,
          );
      },
    },
  };
}
