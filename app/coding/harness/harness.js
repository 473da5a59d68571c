// Calls a student's function for each line of arguments. student_process.cpp describes the lines.
(function (pipes) {
  const root = Function('return this')();
  const shown = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value));
  const log = (...values) => pipes.print(values.map(shown).join(' '));
  root.globalThis = root;
  root.insideRebond = true;
  root.module = { exports: {} };
  root.exports = root.module.exports;
  root.require = (name) => { throw new Error(`require("${name}")`); };
  root.console = { log, info: log, warn: log, error: log, debug: log, table: log, assert() {} };
  root.structuredClone = (value) => JSON.parse(JSON.stringify(value));

  // Later additions to the language, which Qt's engine lacks.
  const supply = (owner, methods) => Object.keys(methods).filter((name) => !owner[name])
    .forEach((name) => Object.defineProperty(owner, name, { value: methods[name], writable: true, configurable: true }));
  supply(Array.prototype, {
    at(index) { return this[index < 0 ? index + this.length : index]; },
    flat(depth = 1) { return depth < 1 ? this.slice() : [].concat(...this.map((item) => (Array.isArray(item) ? item.flat(depth - 1) : [item]))); },
    flatMap(make) { return this.map(make).flat(); },
    findLast(test) { return this.slice().reverse().find(test); },
    toReversed() { return this.slice().reverse(); },
    toSorted(order) { return this.slice().sort(order); },
  });
  supply(Object, {
    fromEntries: (entries) => Array.from(entries).reduce((all, entry) => Object.assign(all, { [entry[0]]: entry[1] }), {}),
    hasOwn: (object, key) => Object.prototype.hasOwnProperty.call(object, key),
  });

  function plain(value) {
    if (typeof value === 'number' && !isFinite(value)) return String(value).replace('Infinity', 'inf').toLowerCase();
    if (value === undefined || value === null) return null;
    if (typeof value !== 'object') return typeof value === 'function' ? 'function' : value;
    return value[Symbol.iterator] ? Array.from(value).map(plain) : JSON.stringify(value);
  }

  function acceleration(t, x, v) {
    if (![t, x, v].every((number) => typeof number === 'number')) throw new TypeError(`a(${shown(t)}, ${shown(x)}, ${shown(v)})`);
    pipes.send(`? ${plain(t)} ${plain(x)} ${plain(v)}`);
    return Number(pipes.read().replace('inf', 'Infinity'));
  }

  function fail(error) {
    const traced = /student\.js:(\d+)/.exec((error && error.stack) || '');
    const isOwn = error && /student\.js$/.test(error.fileName);
    pipes.send(`! ${isOwn ? error.lineNumber : (traced || [0, 0])[1]} ${String(error).replace(/\s+/g, ' ')}`);
  }

  function serve(answer, takesForce) {
    pipes.send(typeof answer === 'function' ? '+' : '-');
    for (let line = pipes.read(); line; line = pipes.read()) {
      try {
        pipes.send(`= ${JSON.stringify(plain(answer(...(takesForce ? [acceleration] : []), ...JSON.parse(line))))}`);
      } catch (error) {
        fail(error);
      }
    }
  }

  return { fail, serve };
})
