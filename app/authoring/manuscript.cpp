#include "app/authoring/manuscript.h"

#include <algorithm>

namespace rebond {

bool Manuscript::isWritten(Language in) const {
  const LessonSource& written = texts.at(in);
  return !(written.title + written.introduction).trimmed().isEmpty() ||
         std::ranges::any_of(written.steps, [](const StepSource& one) {
           return !(one.title + one.body).trimmed().isEmpty();
         });
}

void Manuscript::adoptTexts(const Lesson& lesson) {
  for (auto& [in, source] : texts)
    source = lesson.texts.contains(in) ? lesson.texts.at(in).source : LessonSource();
  std::vector<StepSource>& french = texts[Language::French].steps;
  std::vector<StepSource>& english = texts[Language::English].steps;
  for (const auto& [shorter, longer] : {std::pair(&french, &english), std::pair(&english, &french)}) {
    while (shorter->size() < longer->size())
      shorter->push_back({{}, longer->at(shorter->size()).sceneFile, {}});
  }
  step = std::min(step, stepCount() - 1);
}

void Manuscript::setScene(const QByteArray& json, const QString& freeName) {
  const LessonFolder folder({}, files);
  const std::optional<QString> own = folder.find(stepSource().sceneFile);
  // A file that another step shows too must stay as it is.
  bool isShared = false;
  for (const auto& [in, source] : texts) {
    for (int i = 0; i < stepCount(); ++i)
      isShared = isShared || (i != step && !source.steps[i].sceneFile.isEmpty() &&
                              folder.find(source.steps[i].sceneFile) == own);
  }
  if (own && !isShared) {
    files[*own] = json;
    return;
  }
  files[freeName] = json;
  for (auto& [in, source] : texts)
    source.steps[step].sceneFile = freeName;
}

void Manuscript::keepSceneBefore() {
  for (auto& [in, source] : texts)
    source.steps[step].sceneFile.clear();
}

void Manuscript::addStep() {
  step = std::min(step + 1, stepCount());
  for (auto& [in, source] : texts)
    source.steps.emplace(source.steps.begin() + step);
}

void Manuscript::removeStep() {
  for (auto& [in, source] : texts) {
    if (step + 1 < std::ssize(source.steps) && source.steps[step + 1].sceneFile.isEmpty())
      source.steps[step + 1].sceneFile = source.steps[step].sceneFile;  // it was keeping this scene
    source.steps.erase(source.steps.begin() + step);
  }
  step = std::min(step, stepCount() - 1);
}

void Manuscript::moveStep(int to) {
  for (auto& [in, source] : texts) {
    // A step that was keeping the scene before it gets a link, if the move would change what it shows.
    std::vector<QString> shown;
    shown.reserve(source.steps.size());
    for (const StepSource& one : source.steps)
      shown.push_back(one.sceneFile.isEmpty() && !shown.empty() ? shown.back() : one.sceneFile);
    std::swap(source.steps.at(step), source.steps.at(to));
    std::swap(shown[step], shown[to]);
    for (std::size_t i = 0; i < shown.size(); ++i) {
      if (i == 0 || shown[i] != shown[i - 1])
        source.steps[i].sceneFile = shown[i];
    }
  }
  step = to;
}

}  // namespace rebond
