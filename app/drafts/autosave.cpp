#include "app/drafts/autosave.h"

#include "lessons/text/input_error.h"

namespace rebond {

void Autosave::adopt(std::unique_ptr<DraftFolder> folder) {
  settle();
  if (const std::unique_ptr<DraftFolder> own = std::exchange(folder_, std::move(folder)))
    own->clear();
}

void Autosave::markOpened() {
  if (folder_)
    folder_->markOpening(false);
}

void Autosave::keep(Keeping keeping) {
  next_ = std::move(keeping);
  startNext();
}

void Autosave::startNext() {
  if (task_ || !next_)
    return;
  if (!folder_)
    folder_ = std::make_unique<DraftFolder>();
  task_.emplace(
      [this, keeping = std::exchange(next_, {})](const Progress& /*progress*/) { keeping(*folder_); }, this,
      [this] {
        if (task_ && task_->hasEnded())
          finish();
      });
}

void Autosave::finish() {
  try {
    if (task_)
      task_->wait();
    isFailing_ = false;
  } catch (const InputError& error) {
    if (!std::exchange(isFailing_, true))
      emit failed(tr("No draft can be kept, so a crash would lose your changes. Save often.") + ' ' +
                  error.message());
  }
  task_.reset();
  startNext();
}

void Autosave::settle() {
  while (task_)
    finish();
}

void Autosave::clear() {
  next_ = {};
  task_.reset();
  if (folder_)
    std::exchange(folder_, nullptr)->clear();
}

}  // namespace rebond
