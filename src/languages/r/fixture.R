library(stats)

LIMIT <- 10

#' Evens a series out.
smooth.series <- function(x, width = 3) {
  local <- 1
  step <- \(i) stats::median(x[i])
  step(width)
}

`%+%` = function(a, b) a + b
tools$trim <- function(x) x

Cart <- R6::R6Class("Cart",
  public = list(
    total = function() self$sum(LIMIT)
  )
)

setClass("Person", representation(name = "character"))
setGeneric("greet", function(who) standardGeneric("greet"))
setMethod("greet", "Person", function(who) who@name)

test_that("smooths", {
  out <- tryCatch(smooth.series(1), error = function(e) NULL)
})
