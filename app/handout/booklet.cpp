#include "app/handout/booklet.h"

#include "model/core/overloaded.h"

namespace rebond {

void forEachPassageOf(const Booklet& booklet, const std::function<void(const Passage&)>& visit) {
  const Overloaded ofPart{[&](const Words& words) { visit(words.text); },
                          [&](const Choice& choice) {
                            visit(choice.text);
                            visit(choice.remark);
                          },
                          [](const Room&) {}};
  visit(booklet.heading);
  for (const Section& section : booklet.sections) {
    visit(section.heading);
    for (const Piece& piece : section.pieces) {
      if (const auto* words = std::get_if<Words>(&piece))
        visit(words->text);
      if (const auto* callout = std::get_if<Callout>(&piece)) {
        for (const auto& part : callout->parts)
          std::visit(ofPart, part);
      }
    }
  }
}

}  // namespace rebond
