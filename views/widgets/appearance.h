#pragma once

#include <QIcon>
#include <QObject>

#include "lessons/text/language.h"
#include "views/render/theme.h"

namespace rebond {

/// The language and the look of the whole application.
class Appearance : public QObject {
  Q_OBJECT

 public:
  struct Skin {
    QString theme = "light";
    int textSteps = 0;  ///< Each makes text a tenth larger.
    bool operator==(const Skin&) const = default;
  };

  explicit Appearance(Skin skin);

  const Skin& skin() const { return skin_; }
  /// For lesson text, scenes and charts.
  const Theme& theme() const { return theme_; }
  /// For controls and tables, which grow less, to leave the scene its room.
  const Theme& panelTheme() const { return panelTheme_; }
  /// How much larger than its theme's own size the text has been made.
  double enlargement() const { return magnification_ * std::pow(1.1, skin_.textSteps); }
  bool animates() const { return animates_; }
  QIcon icon(const QString& name, const QColor& colour = {}) const;

  /// `magnification` enlarges everything, for a presentation on a screen with many pixels.
  void setSkin(Skin skin, std::optional<double> magnification = std::nullopt);
  void switchLanguage(Language language);
  void setAnimates(bool animates) { animates_ = animates; }

  /// Calls `refresh` now, and at each change of language or look for as long as `owner` lives.
  template <class Refresh>
  void follow(QObject* owner, const Refresh& refresh) const {
    refresh();
    connect(this, &Appearance::changed, owner, refresh);
  }

 signals:
  void changed();

 private:
  void apply();

  Skin skin_;
  Theme theme_;
  Theme panelTheme_;
  double magnification_ = 1;
  bool animates_ = true;
};

/// How long figures and the camera take to slide into place.
constexpr int transitionMilliseconds = 200;

}  // namespace rebond
