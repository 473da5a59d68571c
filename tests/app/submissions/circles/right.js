"use strict";

class Circle {
  constructor(x, y, radius) { Object.assign(this, { x, y, radius }); }
  meets(other) { return Math.hypot(this.x - other.x, this.y - other.y) <= this.radius + other.radius; }
}

function overlap(a, b) {
  return new Circle(...a).meets(new Circle(...b));
}
