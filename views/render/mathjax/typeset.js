// Bundled at build time and run in QJSEngine. It defines rebondHost.typeset(tex, displayed), which gives SVG
// that QSvgRenderer can draw, or throws the TeX error.
Object.hasOwn = Object.hasOwn || ((object, key) => Object.prototype.hasOwnProperty.call(object, key));

const { mathjax } = require('@mathjax/src/js/mathjax.js');
mathjax.asyncLoad = () => {}; // every font file that may be asked for is required below
mathjax.asyncIsSynchronous = true;

const { TeX } = require('@mathjax/src/js/input/tex.js');
const { SVG } = require('@mathjax/src/js/output/svg.js');
const { liteAdaptor } = require('@mathjax/src/js/adaptors/liteAdaptor.js');
const { RegisterHTMLHandler } = require('@mathjax/src/js/handlers/html.js');
require('@mathjax/src/js/input/tex/base/BaseConfiguration.js');
require('@mathjax/src/js/input/tex/ams/AmsConfiguration.js');
require('@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js');
const { MathJaxNewcmFont } = require('@mathjax/mathjax-newcm-font/js/svg.js');
require('@mathjax/mathjax-newcm-font/js/svg/dynamic/latin.js');
require('@mathjax/mathjax-newcm-font/js/svg/dynamic/latin-i.js');
require('@mathjax/mathjax-newcm-font/js/svg/dynamic/double-struck.js');
require('@mathjax/mathjax-newcm-font/js/svg/dynamic/calligraphic.js');

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);
const page = mathjax.document('', {
  InputJax: new TeX({
    packages: ['base', 'ams', 'boldsymbol'],
    formatError: (_, error) => {
      throw new Error(error.message);
    },
  }),
  OutputJax: new SVG({ fontData: MathJaxNewcmFont, fontCache: 'none', linebreaks: { inline: false } }),
});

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
  return `<${kind}${attributes}>${inside}</${kind}>`;
}

rebondHost.typeset = (tex, displayed) =>
  written(adaptor.tags(page.convert(tex, { display: displayed }), 'svg')[0], true);
