/* A lesson: the idea, how to spot it, and a worked example on the board. */
#pragma once

#include "app/page.h"
#include "logic/technique.h"

#define NF_TYPE_LESSON_PAGE (nf_lesson_page_get_type())
G_DECLARE_FINAL_TYPE(NfLessonPage, nf_lesson_page, NF, LESSON_PAGE, NfPage)

void nf_lesson_page_teach(NfLessonPage *self, NfTechnique technique);
void nf_lesson_page_teach_rules(NfLessonPage *self);
