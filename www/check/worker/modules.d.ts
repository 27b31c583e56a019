// What scripts/bundle/python.js provides.

declare module "*.py" {
  const text: string;
  export default text;
}

/** The size of the files that Pyodide fetches, once any compression in transit is undone. */
declare const PYTHON_BYTES: number;
