'use strict';
// Plays each step's reel of figures, and marks its questions.
const { reels, phrases } = JSON.parse(document.getElementById('data').textContent);
const marks = [];

async function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}

// As people type one: with a decimal comma, as a fraction, with its unit. NaN if it is none.
function typedNumber(text, unit) {
  const bare = (words) => words.replace(/\s/g, '').replace(/\^?2$|²$/, '²');
  const hasUnit = unit && bare(text).endsWith(bare(unit));
  const plain = (hasUnit ? bare(text).slice(0, -bare(unit).length) : text.replace(/\s/g, ''))
    .replace(/,/g, '.').replace(/[−–]/g, '-').replace(/[×x*·]10\^/g, 'e');
  const parts = plain.split('/');
  if (parts.length > 2 || !parts.every((part) => /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(part))) return NaN;
  return parts[0] / (parts[1] ?? 1);
}

class Player {
  constructor(section, reel) {
    Object.assign(this, { section, frames: reel.frames, at: 0, answered: new Set(), isSolved: false, timer: null });
    this.pictures = unpacked(reel.pictures);
    this.part('.back').onclick = () => this.stepTo(this.at - 1);
    this.part('.forward').onclick = () => this.stepTo(this.at + 1);
    this.part('.play').onclick = () => (this.timer ? this.pause() : this.play(this.at < this.last() ? this.at + 1 : 0));
    this.part('input').oninput = (event) => this.stepTo(Number(event.target.value));
    this.part('.controls').addEventListener('keydown', (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (way && event.target.type !== 'range') this.stepTo(this.at + way);
    });
    this.show(0);
  }

  part(selector) { return this.section.querySelector(`figure ${selector}`); }

  // The last frame that tells no answer still to be given.
  last() {
    const locked = this.frames.findIndex((frame) =>
      (frame.after >= 0 && !this.answered.has(frame.after)) || (frame.solution && !this.isSolved));
    return (locked < 0 ? this.frames.length : locked) - 1;
  }

  async show(index) {
    const last = this.last();
    this.at = Math.max(0, Math.min(index, last));
    const frame = this.frames[this.at];
    this.part('figcaption').textContent = frame.caption;
    this.part('.controls').hidden = last === 0;
    Object.assign(this.part('input'), { max: last, value: this.at });
    this.part('.back').setAttribute('aria-disabled', this.at === 0);
    this.part('.forward').setAttribute('aria-disabled', this.at === last);
    for (const live of this.section.querySelectorAll('[data-live]')) live.textContent = frame.values[live.dataset.live];
    const pictures = await this.pictures;
    this.part('img').src = `data:image/svg+xml,${encodeURIComponent(pictures[this.at])}`;
  }

  stepTo(index) {
    this.pause();
    this.show(index);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.part('.play').textContent = phrases.play;
  }

  play(from) {
    this.stepTo(from);
    if (this.at >= this.last()) return;
    this.part('.play').textContent = phrases.pause;
    this.timer = setTimeout(() => this.play(this.at + 1), this.frames[this.at].delay);
  }

  // Goes to the end of whatever `unlock` lets be seen.
  reveal(unlock) {
    const before = this.last();
    unlock();
    this.stepTo(this.last() > before ? this.last() : this.at);
  }
}

function wireQuestion(box, place, player, count) {
  const find = (selector) => box.querySelector(selector);
  const settle = (isRight, verdict) => {
    if (!player.answered.has(place) && isRight !== null) marks.push(isRight);
    if (marks.length > 0)
      document.getElementById('score').textContent =
        phrases.score.replace('%1', marks.filter(Boolean).length).replace('%2', marks.length);
    find('.verdict').textContent = verdict;
    find('.explanation').hidden = false;
    player.reveal(() => player.answered.add(place));
    if (player.answered.size < count) return;
    for (const part of player.section.querySelectorAll('.until-answered, .once-answered'))
      part.hidden = part.className === 'until-answered';
  };
  const choices = [...box.querySelectorAll('.choice')];
  for (const choice of choices) {
    choice.onclick = () => {
      for (const other of choices) {
        other.classList.toggle('right', other.dataset.right === '1');
        other.classList.toggle('wrong', other === choice && other.dataset.right !== '1');
        other.nextElementSibling.hidden = other !== choice;
      }
      settle(choice.dataset.right === '1', choice.dataset.right === '1' ? phrases.right : phrases.wrong);
    };
  }
  if (find('.reveal')) find('.reveal').onclick = () => settle(null, '');
  const form = find('form');
  if (!form) return;
  form.onsubmit = (event) => {
    event.preventDefault();
    const number = typedNumber(find('input').value, form.dataset.unit);
    if (!Number.isFinite(number)) {
      find('.verdict').textContent = phrases.notANumber;
      return;
    }
    const isNear = (value) => Math.abs(number - value) <= form.dataset.reach;
    const isRight = isNear(form.dataset.value);
    find('input').className = isRight ? 'right' : 'wrong';
    for (const hint of box.querySelectorAll('[data-mistake]')) hint.hidden = isRight || !isNear(hint.dataset.mistake);
    settle(isRight, isRight ? phrases.right : phrases.wrongNumber);
  };
}

document.querySelectorAll('section').forEach((section, index) => {
  const player = new Player(section, reels[index]);
  const questions = section.querySelectorAll('.question');
  questions.forEach((box, place) => wireQuestion(box, place, player, questions.length));
  const solve = section.querySelector('.solve');
  if (!solve) return;
  solve.onclick = () => {
    section.querySelector('.solved').hidden = false;
    player.reveal(() => {
      player.isSolved = true;
      const first = player.frames.find((frame) => frame.solution);
      for (let place = 0; place <= first.after; ++place) player.answered.add(place);
    });
  };
});
