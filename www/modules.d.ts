// Modules that the bundler provides.

declare module "*.css" {
  const text: string;
  export default text;
}

/** Every `listings/<method>/solution.<extension>`, by method and then extension. */
declare module "listings:all" {
  const files: Partial<Record<string, Partial<Record<string, string>>>>;
  export default files;
}
