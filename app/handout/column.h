#pragma once

#include "app/handout/booklet.h"
#include "app/handout/strip.h"
#include "views/render/rich_text.h"

namespace rebond {

/// Sets a booklet's pieces one under the other, for a page or a slide.
struct Column {
  TextContext context;
  double width = 0;

  Strip heading(const Passage& text, TextSize size) const;
  /// A long one is cut between lines, so that it can go over the page.
  Strips passage(const Passage& text, double indent = 0, Role role = Role::Ink) const;
  Strips pieces(std::span<const Piece> all) const;
  /// A dotted line after some words, and before others.
  Strip blank(const QString& before, const QString& after, double indent, double share) const;

 private:
  Strips choice(const Choice& offered) const;
  Strips room(const Room& left) const;
  Strips callout(const Callout& shown) const;
  Strips panels(const Panels& shown) const;
};

void append(Strips& strips, Strips more, double gap);

}  // namespace rebond
