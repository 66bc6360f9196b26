// Stand-ins, so that building needs neither framework. The package tests compile against the real ones.
declare module 'vue' {
  export type HTMLAttributes = object;
  export type PublicProps = object;
}

declare module 'svelte/elements' {
  export type HTMLAttributes<Element> = { this?: Element };
}
