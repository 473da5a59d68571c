const bounce = (y, vx, vy, e) => (y > 0 ? [y, vx, vy] : [0, vx, Math.max(vy, -e * vy)]);
