#include "lessons/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace rebond {

QString codeOf(Language language) {
  return language == Language::French ? "fr" : "en";
}

QString nameOf(Language language) {
  return language == Language::French ? "Français" : "English";
}

std::optional<Language> languageFromCode(const QString& code) {
  for (const Language language : allLanguages) {
    if (code.compare(codeOf(language), Qt::CaseInsensitive) == 0)
      return language;
  }
  return std::nullopt;
}

Language systemLanguage() {
  for (const QString& name : QLocale::system().uiLanguages()) {
    if (const auto language = languageFromCode(name.left(2)))
      return *language;
  }
  return Language::English;
}

Language currentLanguage() {
  return QLocale().language() == QLocale::French ? Language::French : Language::English;
}

void setLanguage(Language language) {
  QCoreApplication* application = QCoreApplication::instance();
  QLocale::setDefault(language == Language::French ? QLocale(QLocale::French, QLocale::France)
                                                   : QLocale(QLocale::English, QLocale::UnitedKingdom));
  qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
  for (const QString& catalogue :
       {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/i18n/rebond_")}) {
    auto* translator = new QTranslator(application);
    if (translator->load(catalogue + codeOf(language)))
      QCoreApplication::installTranslator(translator);
  }
}

LanguageScope::LanguageScope(std::optional<Language> language) {
  if (language && language != before_)
    setLanguage(*language);
}

LanguageScope::~LanguageScope() {
  if (currentLanguage() != before_)
    setLanguage(before_);
}

}  // namespace rebond
