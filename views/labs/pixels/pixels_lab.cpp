#include "views/labs/pixels/pixels_lab.h"

#include "lessons/text/numbers.h"
#include "views/labs/pixels/mask_pair.h"
#include "views/labs/pixels/pixels_keys.h"
#include "views/labs/pixels/pixels_meanings.h"
#include "views/labs/shared/meanings.h"
#include "views/labs/shared/sprite_choice.h"

namespace rebond {
namespace {

struct TestCounter {
  std::size_t tests = 0;
  void operator()(const PixelsTested& /*event*/) { ++tests; }
  void operator()(const RectFound& /*event*/) const {}
  void upcoming(const MasksJudged& /*event*/) const {}
};

class PixelsLab final : public CopyableLab<PixelsLab> {
 public:
  explicit PixelsLab(const Scene& scene) : pair_(scene) {
    hit_ = pixelByPixel(pair_.masks[0], pair_.masks[1], byPixels_);
    wordByWord(pair_.masks[0], pair_.masks[1], byWords_);
  }

  Frame present(const Cue& cue, const History& /*history*/) const override {
    Frame frame;
    presentScan(pair_, cue, frame);
    frame.values = values();
    Table table{MaskText::tr("Tests in all"), {"", ""}};
    Chart chart{"tests", {}};
    chart.plot.y = {MaskText::tr("Tests"), {0, 1}, false, true};
    for (const auto& [name, tests] : counts()) {
      table.rows.push_back({{name, {wholeNumber(tests)}}});
      chart.plot.addBar(name.text, name, static_cast<double>(tests));
    }
    frame.addTable(std::move(table));
    if (pair_.scene.get(PixelsKey::chart) || cue.view == chart.view)
      frame.charts = {chart};
    frame.arrangement = Arrangement::LargeSceneBeside;
    return frame;
  }

  QJsonObject results() const override { return valuesToJson(values()); }

  Sheet sheet() const override {
    Sheet sheet{{MaskText::tr("Method"), MaskText::tr("Tests")}};
    for (const auto& [name, tests] : counts())
      sheet.rows.push_back({name.text, {static_cast<double>(tests)}});
    return sheet;
  }

 private:
  auto counts() const -> std::array<std::pair<SeriesName, std::size_t>, 2> {
    return {{{{"pixels", MaskText::tr("By pixels"), Look::Vermilion}, byPixels_.tests},
             {{"words", MaskText::tr("By words"), Look::Green}, byWords_.tests}}};
  }

  auto values() const -> std::vector<NamedValue> {
    const PixelRect& r = pair_.common;
    std::size_t shared = 0;
    for (int i = 0; i < r.width() * r.height(); ++i)
      shared += pair_.isInBoth(r.left + i % r.width(), r.top + i / r.width()) ? 1 : 0;
    const Mask& first = pair_.masks[0].mask;
    const auto product = [](int a, int b) { return static_cast<std::size_t>(a) * b; };
    return {flagged("collide", hit_),
            flagged("boxes_meet", r.width() > 0),
            counted("common_width", r.width()),
            counted("common_height", r.height()),
            counted("common_pixels", product(r.width(), r.height())),
            counted("shared", shared),
            counted("pixel_tests", byPixels_.tests),
            counted("word_tests", byWords_.tests),
            counted("a_width", first.width()),
            counted("a_height", first.height()),
            counted("a_pixels", product(first.width(), first.height())),
            counted("a_solid", first.solidCount())};
  }

  MaskPair pair_;
  TestCounter byPixels_;
  TestCounter byWords_;
  bool hit_ = false;
};

}  // namespace

LabSpec describePixels() {
  const ChoiceKind methods{
      {{"pixels", MaskText::tr("Pixel by pixel")}, {"words", MaskText::tr("64 pixels at a time")}}};
  LabSpec spec;
  spec.id = "pixels";
  spec.title = MaskText::tr("Pixel masks");
  spec.summary = MaskText::tr("Find out whether two sprites share a pixel.");
  spec.parameters = {
      ChoiceParameter{.key = PixelsKey::method,
                      .label = MaskText::tr("Method"),
                      .kind = methods,
                      .byDefault = "pixels",
                      .rank = Rank::First},
      SwitchParameter{.key = PixelsKey::masks,
                      .label = MaskText::tr("Show the masks"),
                      .byDefault = true,
                      .rank = Rank::First},
      NumberParameter{.key = PixelsKey::detail,
                      .label = MaskText::tr("Detail"),
                      .kind = {.allowed = {1, 8}, .slider = {1, 8}, .isWhole = true},
                      .byDefault = 1.0,
                      .rank = Rank::First},
      SwitchParameter{
          .key = PixelsKey::byRow, .label = MaskText::tr("One step for each row"), .byDefault = true},
      SwitchParameter{.key = PixelsKey::chart, .label = MaskText::tr("Chart of tests")}};
  addSpriteChoices(spec, "rocket", "rock");
  spec.addViews({{"tests", MaskText::tr("Tests")}});
  spec.defaultBodies = {plainBody("A", Box{{2.4, 2.4}}, {0, 0.05}), plainBody("B", Box{{2, 2}}, {1.4, -0.9})};
  spec.forDisplay = idsOf(PixelsKey::masks, PixelsKey::byRow, PixelsKey::chart);
  spec.meanings = withCommonMeanings(pixelsMeanings);
  return spec;
}

std::unique_ptr<Lab> startPixels(const Scene& scene) {
  return std::make_unique<PixelsLab>(scene);
}

}  // namespace rebond
