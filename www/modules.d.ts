// Modules that the bundler provides.

declare module "*.css" {
  const text: string;
  export default text;
}

/** The files in listings/, by extension and method. On the site, `load` fetches them. */
declare module "listings:index" {
  type Sources = Partial<Record<string, string>>;
  export const python: Sources;
  export const load: Partial<Record<string, () => Promise<Sources>>>;
  export const languagesOf: Partial<Record<string, string[]>>;
}

/** `each-locale:<name>` is the export `<name>` of `locales/<locale>/<name>.ts`, for each locale. */
declare module "each-locale:*" {
  const each: import("./locales/translations.js").EachLocale<never>;
  export default each;
}
