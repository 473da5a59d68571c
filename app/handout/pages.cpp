#include "app/handout/pages.h"

#include "app/export/figure_options.h"
#include "app/handout/column.h"
#include "views/render/plain_text.h"

namespace rebond {
namespace {

constexpr double pageMargin = 1.8 * pixelsPerCentimetre;
constexpr double paperType = 0.91;  // of the theme's: 10.5 pt

void paintFooter(Canvas& canvas, const QRectF& line, const QString& title, std::size_t number,
                 std::size_t count, const Theme& theme) {
  const QFont font = theme.font(TextSize::Small);
  paintText(canvas.painter(), line, Qt::AlignLeft, wrapped(title, font, 0.9 * line.width(), 1), font,
            theme.textColour(Role::Muted));
  paintText(canvas.painter(), line, Qt::AlignRight, QString("%1 / %2").arg(number).arg(count), font,
            theme.textColour(Role::Muted));
}

void prepareFormulas(const Booklet& booklet, FormulaCache& formulas, const Progress& progress) {
  forEachPassageOf(booklet, [&](const Passage& passage) { formulas.await(passage, progress); });
}

Strips stripsOf(const Booklet& booklet, Column column) {
  const Theme theme = column.context.theme;
  Strips strips{column.heading(booklet.heading, TextSize::Title)};
  if (!booklet.note.isEmpty())
    append(strips, {column.heading(plainPassage(booklet.note), TextSize::Normal)}, theme.em(0.2));
  if (booklet.asksName)
    strips.push_back(column.blank(HandoutText::tr("Name:"), {}, 0, 0.7));
  for (const Section& section : booklet.sections) {
    column.context.folder = section.folder;
    if (!section.heading.empty())
      append(strips, {column.heading(section.heading, TextSize::Large)}, theme.em(1.5));
    append(strips, column.pieces(section.pieces), theme.em(0.5));
  }
  return strips;
}

Artwork slideOf(const Booklet& deck, const Section& slide, FormulaCache& formulas) {
  const QRectF area = QRectF({}, slideCentimetres * pixelsPerCentimetre).adjusted(28, 22, -22, -34);
  const Theme theme = themeNamed("light").forFiles();
  const Strip title = Column{{theme.scaled(1.45), slide.folder, &formulas, 40}, area.width()}.heading(
      slide.heading, TextSize::Large);
  const QRectF below = area.adjusted(0, title.height + 14, 0, 0);
  const double textWidth = 0.38 * below.width();
  Strips strips;
  for (int pixels = 18; pixels >= 5 && (strips.empty() || heightOf(strips) > below.height()); --pixels) {
    strips = Column{{theme.scaled(pixels / theme.textPixels), slide.folder, &formulas,
                     below.height() * pixels / 24},
                    textWidth}
                 .pieces(std::span(slide.pieces).first(slide.pieces.size() - 1));
  }
  return {slideCentimetres,
          [=, shown = std::get<Panels>(slide.pieces.back()).all.back(), footer = deck.footer(),
           number = slide.number, count = deck.sections.back().number](Canvas& canvas) {
            title.paint(canvas, area.topLeft());
            paintStrips(canvas, strips, below.topLeft());
            paintFigure(canvas, below.adjusted(textWidth + 18, 0, 0, 0).toRect(), shown.subject, shown.figure,
                        theme);
            paintFooter(canvas, {area.left(), area.bottom() + 8, area.width(), 16}, footer, number, count,
                        theme);
          },
          theme.page, plainTextOf(deck.heading)};
}

}  // namespace

auto paperPages(std::span<const Booklet> booklets, FormulaCache& formulas, const Progress& progress)
    -> std::vector<Artwork> {
  const Theme theme = themeNamed("print").forFiles().scaled(paperType);
  const QRectF area = QRectF({}, a4Centimetres * pixelsPerCentimetre)
                          .adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin - 10);
  std::vector<Artwork> artworks;
  for (const Booklet& booklet : booklets) {
    prepareFormulas(booklet, formulas, progress);
    const std::vector<Strips> pages = paginated(
        stripsOf(booklet, {{theme, {}, &formulas, 0.7 * area.height()}, area.width()}), area.height());
    for (std::size_t i = 0; i < pages.size(); ++i) {
      artworks.push_back(
          {a4Centimetres,
           [=, page = pages[i], footer = booklet.footer(), count = pages.size()](Canvas& canvas) {
             progress(1);
             paintStrips(canvas, page, area.topLeft());
             paintFooter(canvas, {area.left(), area.bottom() + 20, area.width(), 16}, footer, i + 1, count,
                         theme);
           },
           Qt::transparent, plainTextOf(booklet.heading)});
    }
  }
  return artworks;
}

auto slidePages(const Booklet& deck, FormulaCache& formulas, const Progress& progress)
    -> std::vector<Artwork> {
  prepareFormulas(deck, formulas, progress);
  std::vector<Artwork> slides;
  slides.reserve(deck.sections.size());
  for (const Section& slide : deck.sections)
    slides.push_back(slideOf(deck, slide, formulas));
  return slides;
}

}  // namespace rebond
