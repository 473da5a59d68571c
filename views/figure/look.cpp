#include "views/figure/look.h"

namespace rebond {

std::uint32_t methodColour(Role role) {
  switch (role) {
    case Role::Euler: return okabeVermilion;
    case Role::SemiImplicit: return okabeBlue;
    case Role::Verlet: return okabeGreen;
    case Role::Midpoint: return okabeOrange;
    case Role::Rk4: return okabePurple;
    default: return 0;
  }
}

QList<qreal> dashesOf(Role role) {
  switch (role) {
    case Role::Typed: return {0.8, 3.2};
    case Role::Euler: return {5.5, 2.2};
    case Role::SemiImplicit: return {2.6, 2.2};
    case Role::Verlet: return {6, 2, 1.2, 2};
    case Role::Midpoint: return {11, 4};
    case Role::Rk4: return {1.1, 1.1};
    default: return {};
  }
}

}  // namespace rebond
