/** Stands in for a module that is imported but never called here. If that changes, this says so. */
function unused(): never {
  throw new Error('A module that the build leaves out was called: see scripts/build/substitutions.ts');
}

export default unused;
