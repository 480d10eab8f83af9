// The one annotation that the generated code takes from a library which the generator's jar lacks.
package javax.annotation;

public @interface Generated {
  String[] value();

  String date() default "";

  String comments() default "";
}
