// Bundled at build time and run in QJSEngine. It defines rebondHost.typeset(tex, displayed), which gives SVG
// that QSvgRenderer can draw, or throws the TeX error. The host gives rebondHost.fontScript(name) and mustStop().
Object.hasOwn = Object.hasOwn || ((object, key) => Object.prototype.hasOwnProperty.call(object, key));

const { mathjax } = require('@mathjax/src/js/mathjax.js');
const { TeX } = require('@mathjax/src/js/input/tex.js');
const { SVG } = require('@mathjax/src/js/output/svg.js');
const { liteAdaptor } = require('@mathjax/src/js/adaptors/liteAdaptor.js');
const { RegisterHTMLHandler } = require('@mathjax/src/js/handlers/html.js');
require('@mathjax/src/js/input/tex/base/BaseConfiguration.js');
require('@mathjax/src/js/input/tex/ams/AmsConfiguration.js');
require('@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js');
require('@mathjax/src/js/input/tex/newcommand/NewcommandConfiguration.js');
require('@mathjax/src/js/input/tex/textmacros/TextMacrosConfiguration.js');
const font = require('@mathjax/mathjax-newcm-font/js/svg.js');
const directions = require('@mathjax/src/js/output/common/Direction.js');

// Most of the font comes in parts, each run when a formula first needs it. A sign of a part that is not carried
// is left to the system's fonts.
mathjax.asyncIsSynchronous = true;
mathjax.asyncLoad = (file) => {
  const part = file.replace(/^.*\/|\.js$/g, '');
  const script = rebondHost.fontScript(part);
  const modules = { '../../svg.js': font, '@mathjax/src/cjs/output/common/Direction.js': directions };
  if (script) new Function('exports', 'require', script)({}, (name) => modules[name]);
  else font.MathJaxNewcmFont.dynamicSetup('', part, {});
};

// Once a part is loaded, MathJax asks again for the sign, and does so for ever if the part did not bring it.
const { getChar } = font.MathJaxNewcmFont.prototype;
let askings = 0;
font.MathJaxNewcmFont.prototype.getChar = function (variant, code) {
  const sign = ++askings > 10 ? undefined : getChar.call(this, variant, code);
  askings = 0;
  return sign;
};

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);
const output = new SVG({ fontData: font.MathJaxNewcmFont, fontCache: 'none', linebreaks: { inline: false } });

// Every stage of the work calls one of these all along.
for (const [owner, name] of [
  [require('@mathjax/src/js/input/tex/TexParser.js').default.prototype, 'parse'],
  [require('@mathjax/src/js/core/Tree/Factory.js').AbstractFactory.prototype, 'create'],
  [adaptor, 'node'],
  [adaptor, 'kind'],
]) {
  const work = owner[name];
  owner[name] = function (...args) {
    if (rebondHost.mustStop()) throw new Error('Stopped');
    return work.apply(this, args);
  };
}

// The one AMS symbol that the font lacks.
const circledS = '{\\rlap{\\bigcirc}\\kern.28em{\\scriptstyle\\mathrm{S}}\\kern.28em}';

// A reader for each formula, so that no label or definition reaches the next.
function converted(tex, displayed) {
  // textmacros reads commands within \text, but would refuse a plain _ or % there.
  const hasTextCommand = /\\(text[a-z]*|mbox)\s*\{[^}]*\\/.test(tex);
  const input = new TeX({
    packages: ['base', 'ams', 'boldsymbol', 'newcommand'].concat(hasTextCommand ? ['textmacros'] : []),
    formatError: (_, error) => {
      throw new Error(error.message);
    },
  });
  return mathjax.document('', { InputJax: input, OutputJax: output }).convert(tex.replace(/\\circledS\b/g, circledS), { display: displayed });
}

// A stretchy sign's middle is an inner <svg> that clips a glyph drawn half as long again as needed.
// QSvgRenderer knows neither inner <svg> nor clipping, so the glyph is shrunk to fit instead.
function unclippedTransform(node) {
  const number = (name) => parseFloat(adaptor.getAttribute(node, name)) || 0;
  const [left, top, width, height] = String(adaptor.getAttribute(node, 'viewBox')).split(' ').map(Number);
  const isUpright = /scale\(1,/.test(adaptor.innerHTML(node));
  const shrink = isUpright ? `1,${1 / 1.5}` : `${1 / 1.5},1`;
  return `translate(${number('x') + width / 2},${number('y') + height / 2}) scale(${shrink}) ` +
    `translate(${-left - width / 2},${-top - height / 2})`;
}

const escaped = (text) => String(text).replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function written(node, isRoot) {
  const kind = adaptor.kind(node);
  if (kind === '#text') return escaped(adaptor.value(node));
  const inside = adaptor.childNodes(node).map((child) => written(child, false)).join('');
  if (kind === 'svg' && isRoot) {
    const viewBox = adaptor.getAttribute(node, 'viewBox');
    if (!viewBox) throw new Error('Numbered and full-width equations are not supported');
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${inside}</svg>`;
  }
  if (kind === 'svg') return `<g transform="${unclippedTransform(node)}">${inside}</g>`;
  let attributes = adaptor.allAttributes(node)
    .filter(({ name }) => !name.startsWith('data-') && name !== 'style' && name !== 'class')
    .map(({ name, value }) => ` ${name}="${escaped(value)}"`).join('');
  const isRule = kind === 'line' || adaptor.getAttribute(node, 'data-frame');
  if (isRule && !attributes.includes('stroke-width')) attributes += ' stroke-width="70" fill="none"';
  if (kind === 'text') attributes += ' stroke="none"'; // Qt would outline it into a blot
  return `<${kind}${attributes}>${inside}</${kind}>`;
}

rebondHost.typeset = (tex, displayed) => written(adaptor.tags(converted(tex, displayed), 'svg')[0], true);
