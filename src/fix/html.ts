import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';

/** What a patch has to know of a page. */
export interface Outline {
  title: string;
  /** Where a script goes that must run before all others. */
  firstScriptAt: number;
  /** The `src` of each script that has one. */
  sources: string[];
  /** Its content security policy, or nothing. */
  policy: string;
}

export function outlineOf(html: string): Outline {
  const elements = elementsIn(parse(html, { sourceCodeLocationInfo: true }));
  const named = (...names: string[]): Tree.Element[] =>
    elements.filter(({ tagName }) => names.includes(tagName));
  const [[title], [head], [body]] = [named('title'), named('head'), named('body')];
  // After a `base`, the script's address would lead elsewhere.
  const [first] = named('script', 'base').filter(({ namespaceURI }) => /html$/.test(namespaceURI));
  const [words] = title?.childNodes ?? [];
  return {
    title: words && 'value' in words ? words.value.trim() : '',
    firstScriptAt:
      first?.sourceCodeLocation?.startOffset ??
      head?.sourceCodeLocation?.endTag?.startOffset ??
      body?.sourceCodeLocation?.startOffset ??
      html.length,
    policy: named('meta')
      .filter((meta) => /^content-security-policy$/i.test(attributeOf(meta, 'http-equiv') ?? ''))
      .map((meta) => attributeOf(meta, 'content'))
      .join(';'),
    sources: named('script').flatMap((script) => attributeOf(script, 'src') ?? []),
  };
}

function attributeOf({ attrs }: Tree.Element, name: string): string | undefined {
  return attrs.find((one) => one.name === name)?.value;
}

function elementsIn(node: Tree.Node): Tree.Element[] {
  const inner = 'childNodes' in node ? node.childNodes.flatMap(elementsIn) : [];
  return 'tagName' in node ? [node, ...inner] : inner;
}
