// Calls a student's function for each line of arguments. student_process.cpp describes the lines.
(read, send, print) => {
  const shown = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value));
  const log = (...values) => print(values.map(shown).join(' '));
  const module = { exports: {} };
  // What a file that was written for Node may mention.
  Object.assign(globalThis, {
    insideRebond: true,
    module,
    exports: module.exports,
    require(name) { throw new Error(`require("${name}")`); },
    console: { log, info: log, warn: log, error: log, debug: log, table: log, assert() {} },
    structuredClone: (value) => JSON.parse(JSON.stringify(value)),
  });

  function plain(value) {
    if (typeof value === 'number' && !isFinite(value)) return String(value).replace('Infinity', 'inf').toLowerCase();
    if (value === undefined || value === null) return null;
    if (typeof value === 'number' || typeof value === 'boolean') return value;
    return typeof value === 'object' && value[Symbol.iterator] ? [...value].map(plain) : JSON.stringify(value) ?? typeof value;
  }

  function acceleration(t, x, v) {
    if (![t, x, v].every((number) => typeof number === 'number')) throw new TypeError(`a(${[t, x, v].map(shown).join(', ')})`);
    send(`? ${plain(t)} ${plain(x)} ${plain(v)}`);
    return Number(read().replace('inf', 'Infinity'));
  }

  return (name, kind) => {
    const answer = Function(`return typeof ${name} === 'undefined' ? undefined : ${name}`)() ?? module.exports[name];
    send(typeof answer === 'function' ? '+' : '-');
    for (let line = read(); line; line = read()) {
      try {
        send(`= ${JSON.stringify(plain(answer(...(kind === 'force' ? [acceleration] : []), ...JSON.parse(line))))}`);
      } catch (error) {
        send(`! ${/student\.js:(\d+)/.exec(error?.stack)?.[1] ?? 0} ${String(error).replace(/\s+/g, ' ')}`);
      }
    }
  };
};
