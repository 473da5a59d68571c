def bounce(y, vx, vy, e):
    match y < 0, vy < 0:
        case True, True:
            return 0, vx, e * abs(vy)
        case True, False:
            return 0, vx, vy
    return y, vx, vy
