package org.coverwright.internal.parameter.method;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.CoverwrightArgumentsProvider;
import org.coverwright.internal.junit.platform.JupiterVersionCheck;
import org.coverwright.internal.junit.run.ClassCaseExtension;
import org.coverwright.internal.junit.run.CoverwrightExtension;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.provider.ArgumentsSource;

/** Makes an annotation a test design technique, and names its reader. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.ANNOTATION_TYPE)
@TestTemplate
@ExtendWith({JupiterVersionCheck.class, CoverwrightExtension.class, ClassCaseExtension.class})
@ArgumentsSource(CoverwrightArgumentsProvider.class)
public @interface Technique {
    Class<? extends TechniqueReader<?>> value();
}
