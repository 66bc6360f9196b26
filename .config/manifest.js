// The custom elements manifest lists the public API alone, under the paths of the built package.
const PATHS = { ClockSolitaire: 'dist/index.js', ClockSolitaireMatch: 'dist/match/index.js' };

const publicApi = {
  name: 'public-api',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const elements = manifest.modules
      .flatMap((module) => module.declarations)
      .filter(({ name }) => name in PATHS);
    const [game, match] = Object.keys(PATHS).map((name) => elements.find((element) => element.name === name));
    // A match hands on its game's events and styling.
    for (const kind of ['events', 'slots', 'cssParts', 'cssProperties'])
      match[kind] = [...(match[kind] ?? []), ...game[kind]];

    manifest.modules = [game, match].map((element) => {
      const declaration = { name: element.name, module: PATHS[element.name] };
      element.members = element.members.filter(({ privacy, description }) => !privacy && description);
      element.events = element.events.filter(({ name }) => name?.startsWith('clock-'));
      element.superclass = { name: 'LitElement', package: 'lit' };
      for (const item of [...element.members, ...element.attributes]) delete item.inheritedFrom;
      return {
        kind: 'javascript-module',
        path: declaration.module,
        declarations: [element],
        exports: [
          { kind: 'js', name: element.name, declaration },
          { kind: 'custom-element-definition', name: element.tagName, declaration },
        ],
      };
    });
  },
};

export default {
  globs: ['src/elements/table/*-element.ts', 'src/elements/*/clock-solitaire*.ts'],
  litelement: true,
  outdir: 'dist',
  packagejson: false,
  plugins: [publicApi],
};
