#include "views/widgets/appearance.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QStyle>
#include <QSvgRenderer>

#include "lessons/text/files.h"

namespace rebond {
namespace {

QPalette paletteOf(const Theme& theme) {
  QPalette palette(theme.page, theme.panel);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, theme.textColour());
    palette.setColor(QPalette::Disabled, role, theme.colour(Role::Muted));
  }
  for (const auto role : {QPalette::Base, QPalette::ToolTipBase})
    palette.setColor(role, theme.page);
  palette.setColor(QPalette::AlternateBase, theme.panel);
  palette.setColor(QPalette::Highlight, theme.accent);
  palette.setColor(QPalette::HighlightedText, theme.onAccent);
  palette.setColor(QPalette::PlaceholderText, theme.textColour(Role::Muted));
  return palette;
}

QString styleSheetOf(const Theme& theme) {
  QString sheet = readTextFile(":/widgets/style.qss");
  const std::initializer_list<std::pair<const char*, QColor>> colours{
      {"@page", theme.page},
      {"@panel", theme.panel},
      {"@border", theme.border},
      {"@accent", theme.accent},
      {"@onAccent", theme.onAccent},
      {"@ink", theme.textColour()},
      {"@muted", theme.textColour(Role::Muted)},
      {"@faint", theme.colour(Role::Muted)},
      {"@wash", theme.wash(theme.accent, 0.1)},
      {"@warning", theme.textColour(Role::Overlap)}};
  for (const auto& [name, colour] : colours)
    sheet.replace(name, colour.name());
  return sheet.replace("@text", QString("%1px").arg(theme.em(1)))
      .replace("@small", QString("%1px").arg(theme.em(0.85)));
}

}  // namespace

Appearance::Appearance(Skin skin) : skin_(std::move(skin)) {
  QApplication::setStyle("Fusion");
  apply();
}

void Appearance::apply() {
  skin_.textSteps = std::clamp(skin_.textSteps, -2, 8);
  theme_ = themeNamed(skin_.theme).scaled(enlargement());
  const double panelText =
      magnification_ * std::min(std::lerp(13.6, theme_.textPixels / magnification_, 0.3), 20.0);
  panelTheme_ = theme_.scaled(panelText / theme_.textPixels);
  QApplication::setFont(panelTheme_.font());
  QApplication::setPalette(paletteOf(theme_));
  qApp->setStyleSheet(styleSheetOf(panelTheme_));
}

void Appearance::setSkin(Skin skin, std::optional<double> magnification) {
  if (skin == skin_ && !magnification)
    return;
  magnification_ = magnification.value_or(magnification_);
  skin_ = std::move(skin);
  apply();
  emit changed();
}

void Appearance::switchLanguage(Language language) {
  setLanguage(language);
  emit changed();
}

QIcon Appearance::icon(const QString& name, const QColor& colour) const {
  QSvgRenderer drawing(
      readFile(":/widgets/icons/" + name + ".svg")
          .replace("currentColor", (colour.isValid() ? colour : theme_.textColour()).name().toLatin1()));
  QPixmap pixmap(96, 96);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  drawing.render(&painter);
  painter.end();
  return pixmap;
}

}  // namespace rebond
